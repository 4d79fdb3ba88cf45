// The .NET end of InteropTest. Usage: Pipes server|client NAME
// A server answers one line in upper case. A client sends "from dotnet" and prints the answer.
using System;
using System.IO;
using System.IO.Pipes;

if (args[0] == "server")
{
    using var pipe = new NamedPipeServerStream(args[1]);
    await pipe.WaitForConnectionAsync();
    string? line = await new StreamReader(pipe).ReadLineAsync();
    await new StreamWriter(pipe) { AutoFlush = true }.WriteAsync(line?.ToUpperInvariant());
}
else
{
    using var pipe = new NamedPipeClientStream(args[1]);
    await pipe.ConnectAsync(60_000);
    await new StreamWriter(pipe) { AutoFlush = true }.WriteAsync("from dotnet");
    Console.WriteLine(await new StreamReader(pipe).ReadToEndAsync());
}
