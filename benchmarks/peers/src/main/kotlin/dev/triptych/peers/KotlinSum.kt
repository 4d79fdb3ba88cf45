package dev.triptych.peers

import java.util.function.IntUnaryOperator
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch

/** Unconfined, so that the coroutine resumes where its value is completed, as the others do. */
class KotlinSum : IntUnaryOperator {
    private var pending = CompletableDeferred<Int>()

    override fun applyAsInt(steps: Int): Int {
        var result = 0
        CoroutineScope(Dispatchers.Unconfined).launch {
            var sum = 0
            repeat(steps) {
                pending = CompletableDeferred()
                sum += pending.await()
            }
            result = sum
        }
        repeat(steps) { pending.complete(1) }
        return result
    }
}
