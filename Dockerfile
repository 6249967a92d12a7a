FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY tiecast /source/tiecast
RUN pip install --no-cache-dir /source && useradd --create-home tiecast
USER tiecast
WORKDIR /data
ENTRYPOINT ["tiecast"]
