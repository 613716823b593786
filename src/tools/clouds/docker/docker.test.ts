import { actions, examples } from "../../../../test/support/examples.js";

examples("docker", {
  allow: `
    docker --version
    docker run --help
    docker ps -aq --filter status=exited
    docker images --format '{{.Repository}}'
    docker inspect -f '{{.State.Status}}' web
    docker logs -f --tail 20 web
    docker stats --no-stream
    docker history app; docker top web; docker port web; docker diff web
    docker events --since 1h; docker info; docker version
    docker container ls -a
    docker image inspect app
    docker network ls
    docker volume ls
    docker context show
    docker system df -v
    docker buildx ls
    docker service ps web
    docker stack services app
    docker secret ls`,
  network: `
    docker --context remote ps
    docker search nginx
    docker manifest inspect nginx
    docker buildx imagetools inspect nginx`,
  unknownArgument: `
    docker run --rm app
    docker exec web ls
    docker build .
    docker plugin-name --help
    docker -H ssh://server ps
    docker --config . ps
    docker save app
    docker network logs a
    docker volume top a
    docker swarm join-token worker`,
  environment: "DOCKER_CONTEXT=remote docker ps",
  write: `
    docker rm -f web
    docker container stop web
    docker --context ps pull nginx
    docker buildx inspect --bootstrap
    docker service scale web=0`,
  irreversible: `
    docker system prune -af
    docker volume rm data`,
  dynamic: `
    docker inspect $(docker ps -aq)
    docker logs "$(docker compose ps -q web)"
    docker image inspect $(docker images -q)`,
  unresolvable: "docker inspect $(docker ps -q --format '{{.Command}}')",
});

actions("what prints a container's environment", {
  "docker inspect web": "might reveal",
  "docker inspect -f json web": "might reveal",
  "docker inspect -f '{{json .}}' web": "might reveal",
  "docker inspect -f '{{json $}}' web": "might reveal",
  "docker inspect -f '{{.Config.Env}}' web": "reveal credential",
  "docker container inspect -f '{{json .Config}}' web": "might reveal",
  "docker inspect -f '{{.Config.Image}} {{json .HostConfig}}' web": "",
  "docker network inspect bridge": "",
});

examples("flags before the subcommand, and values after an equals sign", {
  allow: `
    docker inspect -f='{{.State.Status}}' a
    docker stats --no-stream=true`,
});

actions("values after an equals sign", {
  "docker inspect -f='{{json .}}' a": "might reveal",
});
