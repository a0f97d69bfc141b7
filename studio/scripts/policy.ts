// The page's Content-Security-Policy: the browser itself then refuses other origins, and any script but ours.

/** `own` is how the policy knows the page's script and style: by their origin, or by their hashes. */
export function policyTag(own: { script: string; style: string }): string {
  const rules = [
    "default-src 'none'",
    `script-src ${own.script} 'wasm-unsafe-eval'`,
    `style-src ${own.style}`,
    "worker-src blob:",
    "connect-src 'self' data: blob:",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join("; ")}" />`;
}
