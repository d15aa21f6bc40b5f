// Exit 2 means "deny" to an agent, but shells, interpreters and argument parsers also end with it when they fail.

/** Each is the end of standard error, so that a hook which complains and then gives its reason has still denied. */
const BREAKDOWNS = [
  /.*: can't open file '.*': \[Errno \d+\].*/, // Python
  /\S+: error: (?:unrecognized arguments|the following arguments are required|argument \S+):.*/, // argparse
  /Error: (?:No such (?:option|command)|Missing (?:option|argument))\b.*/, // Click
  /error: Failed to spawn: .*(?:\n +Caused by: .*)?/, // uv
  /.+: \d+: (?:[\w.]+: )?(?:Syntax error:|[Cc]an(?:not|'t) (?:open|create)|Illegal (?:option|number)|Bad substitution|parameter not set).*/, // dash
  /.+: line \d+: (?:syntax error|unexpected EOF).*(?:\n.+: line \d+: .*)?/, // bash
  /Can't open perl script .*/,
  /(?:jq: error: |g?awk: (?:fatal: )?|mawk: )(?:[Cc]ould not|cannot|can't) open .*/,
  /(?:[ef]?grep|rg|sed|ls|diff|cmp|sort): .+: (?:No such file or directory|Permission denied|Is a directory)(?: \(os error \d+\))?/,
  /[ef]?grep: (?:Unmatched|Invalid|Trailing backslash).*/,
  /Try '\S+ --help' for more information\./, // GNU's tools
  /Use jq --help for help with command-line options,\n.*/,
  /g?make: \*\*\* No (?:rule to make target|targets specified).*/,
  /goroutine \d+ \[running\]:\n[\s\S]*/, // a panic in Go
];

const BREAKDOWN = new RegExp(`(?:^|\\n)(?:${BREAKDOWNS.map(({ source }) => source).join("|")})$`);
const TELLING_LENGTH = 4000;

export const isBreakdown = (stderr: string): boolean =>
  BREAKDOWN.test(stderr.slice(-TELLING_LENGTH).replaceAll("\r\n", "\n"));
