FROM node:26-slim AS node

FROM maven:3.10-eclipse-temurin-25 AS build
# The node binary links against libatomic.
RUN apt-get update && apt-get install -y --no-install-recommends libatomic1 && rm -rf /var/lib/apt/lists/*
COPY --from=node /usr/local/ /usr/local/
WORKDIR /source
COPY . .
RUN mvn -B -q -Dquick -Dmaven.test.skip -pl cli -am package

FROM eclipse-temurin:25-jre
RUN useradd --system --uid 10001 --home-dir /data umpire && install -d -o umpire -m 700 /data
COPY --from=build /source/cli/target/umpire.jar /opt/umpire/
COPY deploy/start deploy/create-aot-cache deploy/health deploy/jvm.sh deploy/jvm.args /opt/umpire/
# The server also starts without the cache.
RUN /opt/umpire/create-aot-cache || cat /opt/umpire/*.aot.log
USER 10001
WORKDIR /data
ENV UMPIRE_HOST=0.0.0.0 UMPIRE_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=8s --start-period=60s CMD ["/opt/umpire/health"]
ENTRYPOINT ["/opt/umpire/start"]
CMD ["serve"]
