package dev.triptych.promises;

import io.vavr.collection.Vector;

/** What a socket's reads and writes must give, whatever the timing. {@code in} and {@code out} are in the kernel. */
record StreamModel(Vector<Transfer> transfers, Vector<Byte> in, Vector<Byte> out, boolean ended, boolean closed) {
    static final int CAPACITY = 8;
    static final StreamModel NEW = new StreamModel(Vector.empty(), Vector.empty(), Vector.empty(), false, false);

    enum Kind {
        READ,
        READ_EXACTLY,
        WRITE
    }

    enum Status {
        PENDING,
        DONE,
        AT_END,
        CANCELED,
        TIMED_OUT,
        NOT_ATTEMPTED,
        CLOSED
    }

    record Transfer(Kind kind, int size, Vector<Byte> moved, Status status) {
        boolean isPending(boolean write) {
            return status == Status.PENDING && (kind == Kind.WRITE) == write;
        }

        Transfer endedAs(Status first) {
            return status == Status.PENDING ? new Transfer(kind, size, moved, first) : this;
        }

        Transfer after(Vector<Byte> more) {
            Transfer further = new Transfer(kind, size, moved.appendAll(more), status);
            return kind == Kind.READ || further.moved.size() == size ? further.endedAs(Status.DONE) : further;
        }
    }

    /** What the transfer with that index writes. */
    static Vector<Byte> payload(int index, int size) {
        return Vector.tabulate(size, offset -> (byte) (index * 16 + offset));
    }

    StreamModel started(Kind kind, int size) {
        return with(transfers.append(new Transfer(kind, size, Vector.empty(), Status.PENDING)))
                .flow();
    }

    StreamModel peerSent(Vector<Byte> bytes) {
        return new StreamModel(transfers, in.appendAll(bytes).take(CAPACITY), out, ended, closed).flow();
    }

    StreamModel peerTook(int count) {
        return new StreamModel(transfers, in, out.drop(count), ended, closed).flow();
    }

    StreamModel peerEnded() {
        return new StreamModel(transfers, in, out, true, closed).flow();
    }

    StreamModel canceled(int index) {
        Transfer target = transfers.get(index);
        StreamModel after = with(transfers.update(index, target.endedAs(Status.CANCELED)));
        return target.isPending(true) && target.moved().nonEmpty() ? after.ending(true, Status.NOT_ATTEMPTED) : after;
    }

    StreamModel readsTimedOut() {
        return ending(false, Status.TIMED_OUT);
    }

    StreamModel afterClose() {
        return new StreamModel(transfers.map(transfer -> transfer.endedAs(Status.CLOSED)), in, out, ended, true);
    }

    private StreamModel ending(boolean writes, Status status) {
        return with(transfers.map(transfer -> transfer.isPending(writes) ? transfer.endedAs(status) : transfer));
    }

    /** Moves bytes for the oldest pending read and write, until neither can go on. */
    private StreamModel flow() {
        int read = transfers.indexWhere(transfer -> transfer.isPending(false));
        if (read >= 0 && in.nonEmpty()) {
            Transfer oldest = transfers.get(read);
            Vector<Byte> bytes = in.take(oldest.size() - oldest.moved().size());
            return new StreamModel(
                            transfers.update(read, oldest.after(bytes)), in.drop(bytes.size()), out, ended, closed)
                    .flow();
        }
        int write = transfers.indexWhere(transfer -> transfer.isPending(true));
        if (write >= 0 && out.size() < CAPACITY) {
            Transfer oldest = transfers.get(write);
            Vector<Byte> bytes =
                    payload(write, oldest.size()).drop(oldest.moved().size()).take(CAPACITY - out.size());
            return new StreamModel(
                            transfers.update(write, oldest.after(bytes)), in, out.appendAll(bytes), ended, closed)
                    .flow();
        }
        return ended ? ending(false, Status.AT_END) : this;
    }

    private StreamModel with(Vector<Transfer> changed) {
        return new StreamModel(changed, in, out, ended, closed);
    }
}
