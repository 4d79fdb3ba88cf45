package dev.triptych.core.usage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.triptych.core.PoolStatistics;
import dev.triptych.core.Scope;
import dev.triptych.core.ThreadPool;
import dev.triptych.core.diagnostics.Diagnostics;
import java.lang.management.ManagementFactory;
import java.util.List;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanServer;
import javax.management.ObjectName;
import javax.management.ReflectionException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CountersTest {
    private final MBeanServer server = ManagementFactory.getPlatformMBeanServer();

    @AutoClose
    private final ThreadPool pool = new ThreadPool(1, 5);

    @AutoClose
    private final Scope published = publish("db");

    private Scope publish(String name) {
        return Diagnostics.publishCounters(name, PoolStatistics.class, pool::statistics);
    }

    private static ObjectName bean(String name) throws Exception {
        return new ObjectName("dev.triptych:name=" + name);
    }

    @Test
    void eachComponentIsALiveAttribute() throws Exception {
        pool.setMaxThreads(9);

        assertThat(server.getAttribute(bean("db"), "maxThreads")).isEqualTo(9);
        assertThat(server.getMBeanInfo(bean("db")).getAttributes())
                .allMatch(attribute -> attribute.isReadable() && !attribute.isWritable())
                .extracting(MBeanAttributeInfo::getName)
                .containsExactly("threads", "runningThreads", "availableThreads", "maxThreads", "queueLength");
    }

    @Test
    void nothingElseCanBeReadWrittenOrCalled() throws Exception {
        ObjectName db = bean("db");
        Attribute change = new Attribute("maxThreads", 1);

        assertThatThrownBy(() -> server.getAttribute(db, "other")).isInstanceOf(AttributeNotFoundException.class);
        assertThatThrownBy(() -> server.setAttribute(db, change)).isInstanceOf(AttributeNotFoundException.class);
        assertThatThrownBy(() -> server.invoke(db, "close", null, null)).isInstanceOf(ReflectionException.class);
        assertThat(server.setAttributes(db, new AttributeList(List.of(change)))).isEmpty();
    }

    @Test
    void aNameIsTakenUntilItsOwnScopeIsClosed() throws Exception {
        assertThatIllegalArgumentException().isThrownBy(() -> publish("db")).withMessageContaining("in use");

        published.close();
        Scope successor = publish("db");
        published.close();
        assertThat(server.isRegistered(bean("db"))).isTrue();

        successor.close();
        assertThat(server.isRegistered(bean("db"))).isFalse();
    }

    @Test
    void aNameWithJmxSyntaxIsQuoted() throws Exception {
        Scope odd = publish("a,b=*");
        assertThat(server.getAttribute(bean("\"a,b=\\*\""), "threads")).isEqualTo(0);
        odd.close();
    }
}
