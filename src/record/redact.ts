/** The shapes of the providers' keys, and whatever follows a word that announces one. */
const KEY =
  /\b(?:sk|gsk|xai|hf|pk|rk)[-_][\w*.-]{8,}|\bAIza[\w-]{20,}|\beyJ[\w.-]{20,}|(?<=\bBearer )\S+|(?<=(?:key|token|secret|password)["']?(?:=|: ?["']))[^\s"'&]{6,}/gi

/** Error text with keys taken out. `secrets` are ones that we know. */
export function redact(text: string, secrets: readonly string[] = []): string {
  return secrets.reduce((rest, secret) => rest.replaceAll(secret, '[redacted]'), text).replaceAll(KEY, '[redacted]')
}
