# From the repository's root: docker build -f deploy/Dockerfile -t tracefix .

# Not Alpine, for which google-re2 has no wheels.
FROM python:3.14-slim-trixie AS base

FROM base AS build
WORKDIR /src
# Alone at first, so that a change to the code does not install them again.
COPY requirements.txt ./
# There is no compiler here, and pip's own refusal is clearer than a failed build.
RUN python -m venv /opt/tracefix \
    && /opt/tracefix/bin/pip install --no-cache-dir --only-binary :all: -r requirements.txt
COPY pyproject.toml README.md ./
COPY bot bot
COPY signatures signatures
COPY deploy/workflows deploy/workflows
RUN /opt/tracefix/bin/pip install --no-cache-dir --no-deps .

FROM base
# It reads screenshots. Everything else works without it.
RUN apt-get update \
    && apt-get install -y --no-install-recommends tesseract-ocr \
    && rm -rf /var/lib/apt/lists/*
# A new named volume takes its owner from this folder.
RUN groupadd --gid 10001 tracefix \
    && useradd --uid 10001 --gid 10001 --no-log-init --no-create-home --home-dir /data tracefix \
    && install -d -o 10001 -g 10001 -m 700 /data
COPY --from=build /opt/tracefix /opt/tracefix
ENV PATH=/opt/tracefix/bin:$PATH \
    XDG_DATA_HOME=/data \
    HOST=0.0.0.0 \
    PORT=8080
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8080
# The image has no curl, and urllib would send this through any HTTP_PROXY.
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client, os, sys; server = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT']), timeout=8); server.request('GET', '/healthz'); sys.exit(server.getresponse().status != 200)"]
ENTRYPOINT ["tracefix"]
CMD ["serve"]
