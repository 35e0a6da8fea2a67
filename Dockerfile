FROM python:3.13-slim

RUN --mount=target=/source \
    pip install --no-cache-dir --constraint /source/constraints.txt '/source[redis]' \
    && useradd --uid 10001 fifthcard \
    && install --directory --owner fifthcard --mode 700 /data

USER 10001
ENV FIFTHCARD_HOST=0.0.0.0 FIFTHCARD_PORT=8765 FIFTHCARD_STORE=/data/rooms.sqlite
VOLUME /data
EXPOSE 8765
HEALTHCHECK --start-period=15s CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['FIFTHCARD_PORT']), timeout=5); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["fifthcard-server"]
