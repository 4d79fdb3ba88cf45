package dev.triptych.benchmarks.echo;

import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelOption;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.uring.IoUringAdaptiveBufferRingAllocator;
import io.netty.channel.uring.IoUringBufferRingConfig;
import io.netty.channel.uring.IoUringChannelOption;
import io.netty.channel.uring.IoUringIoHandler;
import io.netty.channel.uring.IoUringIoHandlerConfig;
import io.netty.channel.uring.IoUringServerSocketChannel;
import io.netty.util.ResourceLeakDetector;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;

/** Echo on Netty, with one event loop for each processor. Argument: {@code NIO|epoll|io_uring}. */
@ChannelHandler.Sharable
@SuppressWarnings("FutureReturnValueIgnored")
public final class NettyEchoServer extends ChannelInboundHandlerAdapter {
    private static final short BUFFER_GROUP = 1;

    private NettyEchoServer() {}

    /** Netty's fastest way to use the ring. */
    private static IoUringIoHandlerConfig ringWithSharedBuffers() {
        IoUringBufferRingConfig buffers = IoUringBufferRingConfig.builder()
                .bufferGroupId(BUFFER_GROUP)
                .bufferRingSize((short) 4096)
                .batchSize(256)
                .allocator(new IoUringAdaptiveBufferRingAllocator())
                .build();
        return new IoUringIoHandlerConfig().setRingSize(1024).setCqSize(16_384).setBufferRingConfig(buffers);
    }

    public static void main(String[] args) throws InterruptedException {
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        ServerBootstrap server = new ServerBootstrap();
        IoHandlerFactory transport = switch (args[0]) {
            case "epoll" -> {
                server.channel(EpollServerSocketChannel.class);
                yield EpollIoHandler.newFactory();
            }
            case "io_uring" -> {
                server.channel(IoUringServerSocketChannel.class)
                        .childOption(IoUringChannelOption.IO_URING_BUFFER_GROUP_ID, BUFFER_GROUP);
                yield IoUringIoHandler.newFactory(ringWithSharedBuffers());
            }
            default -> {
                server.channel(NioServerSocketChannel.class);
                yield NioIoHandler.newFactory();
            }
        };
        SocketAddress bound = server.group(
                        new MultiThreadIoEventLoopGroup(Runtime.getRuntime().availableProcessors(), transport))
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childHandler(new NettyEchoServer())
                .bind(InetAddress.getLoopbackAddress(), 0)
                .sync()
                .channel()
                .localAddress();
        System.out.println(((InetSocketAddress) bound).getPort());
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        context.write(bytes, context.voidPromise());
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        context.flush();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable error) {
        context.close();
    }
}
