package dev.triptych.core.recorder;

import dev.triptych.core.Scope;
import java.lang.management.ManagementFactory;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.management.Attribute;
import javax.management.AttributeList;
import javax.management.AttributeNotFoundException;
import javax.management.DynamicMBean;
import javax.management.JMException;
import javax.management.MBeanAttributeInfo;
import javax.management.MBeanInfo;
import javax.management.ObjectName;
import javax.management.ReflectionException;
import org.jspecify.annotations.Nullable;

/** Shows the components of a record as the read-only attributes of a JMX bean. */
public final class CounterBean implements DynamicMBean {
    private final Class<? extends Record> type;
    private final Supplier<? extends Record> counters;

    private CounterBean(Class<? extends Record> type, Supplier<? extends Record> counters) {
        this.type = type;
        this.counters = counters;
    }

    /** It reads no counter until a client does. */
    public static <R extends Record> Scope publish(String name, Class<R> type, Supplier<R> counters) {
        ObjectName id;
        try {
            id = new ObjectName("dev.triptych", "name", name.matches("[\\w .-]+") ? name : ObjectName.quote(name));
            ManagementFactory.getPlatformMBeanServer().registerMBean(new CounterBean(type, counters), id);
        } catch (JMException e) {
            throw new IllegalArgumentException(
                    "JMX refused the name " + name + ". Pass one that is not in use, or close the scope that has it.",
                    e);
        }
        AtomicBoolean closed = new AtomicBoolean();
        return () -> {
            try {
                if (!closed.getAndSet(true)) {
                    ManagementFactory.getPlatformMBeanServer().unregisterMBean(id);
                }
            } catch (JMException goneAlready) {
                // A JMX client may remove any bean.
            }
        };
    }

    @Override
    public MBeanInfo getMBeanInfo() {
        MBeanAttributeInfo[] attributes = Stream.of(type.getRecordComponents())
                .map(part -> new MBeanAttributeInfo(
                        part.getName(), part.getType().getName(), part.getName(), true, false, false))
                .toArray(MBeanAttributeInfo[]::new);
        return new MBeanInfo(type.getName(), type.getSimpleName(), attributes, null, null, null);
    }

    @Override
    public @Nullable Object getAttribute(String name) throws AttributeNotFoundException {
        return getAttributes(new String[] {name}).asList().stream()
                .findFirst()
                .orElseThrow(() -> new AttributeNotFoundException(name))
                .getValue();
    }

    @Override
    public AttributeList getAttributes(String[] names) {
        Record now = counters.get();
        AttributeList values = new AttributeList();
        for (RecordComponent part : type.getRecordComponents()) {
            if (List.of(names).contains(part.getName())) {
                try {
                    values.add(new Attribute(part.getName(), part.getAccessor().invoke(now)));
                } catch (ReflectiveOperationException e) {
                    throw new IllegalStateException(type + " cannot be read. Make it public, and export it.", e);
                }
            }
        }
        return values;
    }

    @Override
    public void setAttribute(Attribute attribute) throws AttributeNotFoundException {
        throw new AttributeNotFoundException("Counters can only be read.");
    }

    @Override
    public AttributeList setAttributes(AttributeList attributes) {
        return new AttributeList();
    }

    @Override
    public Object invoke(String action, Object[] arguments, String[] signature) throws ReflectionException {
        throw new ReflectionException(new NoSuchMethodException(action), "Counters have no operations.");
    }
}
