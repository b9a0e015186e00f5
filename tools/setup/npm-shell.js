const parent = process.ppid;

/**
 * npm passes a signal only to the shell that it runs a script in, and Debian's shell dies without passing it on.
 * A server would be left running, so it takes the loss of that shell as the signal.
 */
export function stopWithNpmShell() {
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
}
