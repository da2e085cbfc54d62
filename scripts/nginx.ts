import { writeFileSync } from 'node:fs'
import { join } from 'node:path'

/** Arguments for an nginx on loopback that keeps all its files in `folder`. */
export function nginxArguments(folder: string, port: number, upstream: string, directives = ''): string[] {
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${folder};`)
  const config = `daemon off; master_process off; pid ${folder}/pid; events {}
    http { access_log off; ${paths.join(' ')}
      server { listen 127.0.0.1:${port}; location / { proxy_pass ${upstream}; ${directives} } } }`
  writeFileSync(join(folder, 'nginx.conf'), config)
  return ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')]
}
