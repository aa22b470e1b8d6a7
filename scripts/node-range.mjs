/** Whether a version such as "22.12.0" is in a range made of "^A.B" and ">=A" parts, as `engines.node` is. */
export function isInRange(version, range) {
  const [major, minor] = version.split(".").map(Number);
  return range.split("||").some((part) => {
    const [leastMajor, leastMinor = 0] = part.match(/\d+/g).map(Number);
    return major === leastMajor ? minor >= leastMinor : major > leastMajor && part.includes(">=");
  });
}
