# Fifth Card behind Caddy, which gets its own certificate. See docs/hosting.md.
services:
  fifthcard:
    build: .
    restart: unless-stopped
    environment:
      FIFTHCARD_PUBLIC_URL: https://${DOMAIN:?Put DOMAIN=your.domain in a file named .env}
      # If this is empty the server makes a password, and prints it at its first start.
      FIFTHCARD_HOST_PASSWORD: ${HOST_PASSWORD:-}
      FIFTHCARD_NO_HOST_PASSWORD: ${NO_HOST_PASSWORD:-}
      # Its port is not published, so only Caddy can connect, from whichever private network Docker chose.
      FIFTHCARD_TRUST_PROXY: 10.0.0.0/8,172.16.0.0/12,192.168.0.0/16
    volumes:
      - rooms:/data

  caddy:
    image: caddy:2
    restart: unless-stopped
    depends_on:
      - fifthcard
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  rooms:
  certificates:
