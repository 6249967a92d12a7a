FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE /source/
COPY tiecast /source/tiecast
RUN pip install --no-cache-dir /source && useradd --create-home tiecast
USER tiecast
ENV TIECAST_HOME=/home/tiecast/network
RUN mkdir $TIECAST_HOME && ln -s /data/tiecast.toml $TIECAST_HOME/tiecast.toml
WORKDIR /data
ENTRYPOINT ["tiecast"]
