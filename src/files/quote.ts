/** A path as it can be pasted into the platform's shell, for messages that give a command. */
export function quotePath(path: string): string {
  const word = path.startsWith("-") ? `./${path}` : path;
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}
