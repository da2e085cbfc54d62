#!/bin/sh
# Starts the gateway, and nginx in front of it on $PORT. nginx keeps its files in .nginx.
set -e
mkdir -p .nginx
cat >.nginx/nginx.conf <<END
daemon off;
master_process off;
pid pid;
events {}
http {
  access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
  server {
    listen 127.0.0.1:$PORT;
    location / { proxy_pass http://unix:$PWD/.nginx/gateway.sock; }
  }
}
END
"${PYTHON:-python3}" -m uvicorn gateway:app --uds .nginx/gateway.sock --log-level warning &
nginx -p .nginx -e stderr -c nginx.conf
