import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Arguments for an nginx on loopback that keeps all its files in `folder`, where TLS needs cert.pem and key.pem. */
export function nginxArguments(
  folder: string,
  port: number,
  upstream: string,
  directives = '',
  hasTls = false,
): string[] {
  const tls = hasTls ? ' ssl http2; ssl_certificate cert.pem; ssl_certificate_key key.pem' : ''
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`)
  const config = `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${paths.join(' ')}
      server { listen 127.0.0.1:${port}${tls}; location / { proxy_pass ${upstream}; ${directives} } } }`
  writeFileSync(join(folder, 'nginx.conf'), config)
  return ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')]
}
