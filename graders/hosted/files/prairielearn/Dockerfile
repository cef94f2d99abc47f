FROM ubuntu:24.04
COPY . /tmp/croupier
RUN sh /tmp/croupier/setup.sh && rm -r /tmp/croupier /var/lib/apt/lists/*
