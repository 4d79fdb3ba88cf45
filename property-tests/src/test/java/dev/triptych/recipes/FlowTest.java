package dev.triptych.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.triptych.adapters.Feed;
import dev.triptych.adapters.FlowInterop;
import dev.triptych.tap.Task;
import dev.triptych.tap.sync.Channel;
import java.io.IOException;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import org.reactivestreams.tck.TestEnvironment;
import org.reactivestreams.tck.flow.FlowPublisherVerification;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import reactor.adapter.JdkFlowAdapter;
import reactor.core.publisher.Flux;

class FlowTest {
    /** The TCK is written for TestNG. */
    public static class Verification extends FlowPublisherVerification<Long> {
        public Verification() {
            super(new TestEnvironment(3000, 60, 10));
        }

        @Override
        public Flow.Publisher<Long> createFlowPublisher(long count) {
            Channel<Long> channel = Channel.createBounded(16);
            AtomicLong next = new AtomicLong();
            Task.loop(() -> next.get() < count
                            ? channel.writer()
                                    .writeAsync(next.getAndIncrement())
                                    .map(written -> true)
                            : Task.fromResult(false))
                    .map(done -> channel.writer().tryComplete(null));
            return FlowInterop.toPublisher(channel.reader());
        }

        @Override
        public Flow.Publisher<Long> createFailedFlowPublisher() {
            Channel<Long> channel = Channel.createBounded(1);
            channel.writer().complete(new IOException("on purpose"));
            return FlowInterop.toPublisher(channel.reader());
        }
    }

    @Test
    void aChannelPassesTheReactiveStreamsTck() {
        TestListenerAdapter results = new TestListenerAdapter();
        TestNG testNg = new TestNG(false);
        testNg.setTestClasses(new Class<?>[] {Verification.class});
        testNg.addListener(results);
        testNg.setVerbose(0);

        testNg.run();

        assertThat(results.getFailedTests())
                .map(failed -> failed.getName() + ": " + failed.getThrowable())
                .isEmpty();
        assertThat(results.getSkippedTests())
                .map(ITestResult::getName)
                .allMatch(name -> name.matches("(untested|optional)_.*"));
        assertThat(results.getPassedTests()).hasSizeGreaterThan(20);
    }

    @Test
    void aPublisherIsAskedForNoMoreThanFitsAndIsCanceledOnClose() {
        AtomicLong emitted = new AtomicLong();
        AtomicBoolean canceled = new AtomicBoolean();
        Flux<Integer> endless = Flux.range(0, Integer.MAX_VALUE)
                .doOnNext(item -> emitted.incrementAndGet())
                .doOnCancel(() -> canceled.set(true));

        try (Feed<Integer> feed = FlowInterop.toChannel(JdkFlowAdapter.publisherToFlowPublisher(endless), 100)) {
            await().until(() -> feed.reader().count() == 100);
            assertThat(emitted).hasValue(100);
            for (int i = 0; i < 20_000; i++) {
                assertThat(feed.reader().readAsync().join()).isEqualTo(i);
            }
        }

        assertThat(canceled).isTrue();
    }

    @Test
    void aPublishersErrorFollowsItsItems() {
        IOException error = new IOException();
        SubmissionPublisher<String> publisher = new SubmissionPublisher<>(Runnable::run, 4);
        Feed<String> feed = FlowInterop.toChannel(publisher, 2);

        publisher.submit("item");
        publisher.closeExceptionally(error);

        assertThat(feed.reader().readAsync().join()).isEqualTo("item");
        assertThatThrownBy(feed.reader().waitToReadAsync()::join).isSameAs(error);
    }
}
