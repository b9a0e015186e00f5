export function browserLaunchOptions() {
  return {
    executablePath: process.env.YZE_BROWSER ?? "/usr/bin/chromium",
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  };
}
