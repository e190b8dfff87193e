// Preloaded into a timed process, to report its peak memory in kB.
if (require('node:worker_threads').isMainThread) {
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));
}
