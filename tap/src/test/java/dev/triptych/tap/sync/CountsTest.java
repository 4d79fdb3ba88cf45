package dev.triptych.tap.sync;

import static org.assertj.core.api.Assertions.assertThat;

import dev.triptych.tap.Task;
import org.junit.jupiter.api.Test;

/** What the primitives report of their state. */
class CountsTest {
    @Test
    void aChannelCountsItsItemsAndAnnouncesRoom() {
        Channel<Integer> channel = Channel.createBounded(1);
        assertThat(channel.writer().tryWrite(1)).isTrue();
        assertThat(channel.writer().tryWrite(2)).isFalse();
        assertThat(channel.reader().count()).isOne();
        Task<Boolean> room = channel.writer().waitToWriteAsync();
        assertThat(room.isCompleted()).isFalse();

        assertThat(channel.reader().tryRead()).isOne();

        assertThat(room.isCompletedSuccessfully()).isTrue();
    }

    @Test
    void aReleaseGivesTheCountBeforeIt() {
        assertThat(new SemaphoreSlim(2).release()).isEqualTo(2);
    }

    @Test
    void anEventSaysWhetherItIsSet() {
        AsyncManualResetEvent event = new AsyncManualResetEvent(false);
        assertThat(event.isSet()).isFalse();
        event.set();
        assertThat(event.isSet()).isTrue();
    }
}
