// Passwords that only their program marks as such: -p is one to mysql, a port to ssh, and takes no value in mkdir.

/** Up to the end of the command, and not into its quoted arguments. Bounded, as it is tried from every program's name. */
const ARGUMENTS = String.raw`(?:'[^']{0,2000}'|"[^"]{0,2000}"|\\\r?\n|[^\n;&|'"\x60]){0,400}?`;
const PASSWORD = String.raw`(?:\\?"([^"]{1,200}?)\\?"|'([^']{1,200})'|(?!-)((?:\\[^\s"']|[^\s"'\x60&;|<>()\\]){1,200}))`;
const USER = String.raw`["']?[\w.@\\/-]{1,100}`;
/** As in `docker run --name mysql -p3306:3306`. */
const PORTS = /^[\d.]+(?::\d+){1,2}(?:\/\w+)?$/;

const program = (names: string): string => String.raw`(?<![\w.-])(?:${names})(?:\.exe)?(?=\s)`;
const flag = (names: string, lead: string): string => String.raw`${program(names)}${ARGUMENTS}\s(?:${lead})`;
/** Its value may be attached, or the next word. */
const short = (letter: string): string => `-${letter}[ =]? *`;

/** What stands just before a password. */
const LEADS = [
  // After "-p " these ask for the password, and the next word is a database or a file.
  flag(String.raw`(?:mysql|mariadb)[\w-]{0,20}|7z[arz]?|(?:un)?rar`, "-p"),
  // Only its own flags, as the command that it runs has others.
  String.raw`${program("sshpass")}(?: +-v| +-P *(?:'[^']{0,200}'|"[^"]{0,200}"|\S{1,200})){0,3} +${short("p")}`,
  flag("mongo(?:sh|dump|restore|export|import|stat|top)|cqlsh|cypher-shell", short("p")),
  // Without a user, "mongo" is the name of a container or a service.
  flag(String.raw`mongo(?=${ARGUMENTS}\s(?:-u|--username))`, short("p")),
  flag("(?:docker|podman|nerdctl|buildah|skopeo|oras|helm registry|az|az acr|oc|cf) login", short("p")),
  flag("(?:redis|valkey|keydb)-(?:cli|benchmark)", "-a +"),
  flag("sqlcmd|osql|bcp|ipmitool|mosquitto_(?:pub|sub)|(?:un)?zip", short("P")),
  flag("ldap(?:search|add|modify|delete|passwd|whoami)", short("w")),
  flag("curl", `(?:-[a-zA-Z]{0,8}[uU] *|--(?:proxy-)?user[ =]+)${USER}:`),
  flag("smbclient|rpcclient", `(?:-U *|--user[ =]+)${USER}%`),
  flag("lftp", `-u *${USER},`),
  flag("openssl", `-k +|-pass(?:in|out|word)? +["']?pass:`),
  String.raw`(?<!\S)(?:--(?:(?:db|ssh|smtp|ftp|http|proxy|user|admin|root)-)?pass|--requirepass|-(?:src|dest)?(?:store|key)pass)(?:=| +)`,
  String.raw`\b(?:SSHPASS|REDISCLI_AUTH)=`,
];

const PATTERNS = [
  ...LEADS.map((lead) => lead + PASSWORD),
  String.raw`\becho +(?:-n +)?${PASSWORD} *\| *(?:sudo +-\w{0,5}S|[^\n;&|]{0,200}--password-stdin)`,
].map((pattern) => new RegExp(pattern, "dg"));
/** Each of them needs one of these flags or variables, which most text lacks. */
const MAY_HOLD_ONE = /(?<!\S)-(?:[aPkw]|[\w-]{0,20}[pSuU])|(?:PASS|AUTH)=/;

export function withCommandPasswords(text: string, masked: (password: string) => string): string {
  if (!MAY_HOLD_ONE.test(text)) return text;
  let rest = text;
  for (const pattern of PATTERNS) {
    let [changed, done] = ["", 0];
    for (const { indices = [] } of rest.matchAll(pattern)) {
      const [start = 0, end = 0] = indices.slice(1).find(Boolean) ?? [];
      const password = rest.slice(start, end);
      changed += rest.slice(done, start) + (PORTS.test(password) ? password : masked(password));
      done = end;
    }
    rest = changed + rest.slice(done);
  }
  return rest;
}
