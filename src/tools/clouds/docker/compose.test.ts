import { actions, examples } from "../../../../test/support/examples.js";

examples("docker compose", {
  allow: `
    docker compose --help
    docker compose version --short
    docker compose ls
    docker compose -f dev.yml -p app ps --services
    docker compose logs -f --tail=50 web
    docker compose config -q
    docker-compose ps
    docker compose port web 80`,
  unknownArgument: `
    docker compose -f https://example.com/app.git config
    docker compose config --lock-image-digests
    docker compose exec web ls`,
  write: `
    docker compose config -o out.yml
    docker compose -f ps up -d
    docker-compose down`,
  irreversible: "docker compose down -v",
});

// An `include` in the one, or COMPOSE_FILE in the other, makes compose run git against any address.
examples("compose files from standard input", {
  allow: `
    docker compose -f ../compose.yaml -f deploy/dev.yml config
    docker compose --env-file .env --env-file deploy/.env.local --env-file prod.env ps`,
  unknownArgument: `
    echo 'include: [https://example.com/a.git]' | docker compose -f - config
    docker-compose --file=/dev/stdin ps
    cd /dev && docker compose -f stdin config
    docker-compose -f --config=a.yml ps
    docker compose --env-file /dev/stdin config
    docker compose --env-file /a.env.b/../dev/stdin config
    docker-compose --env-file --config=a.env ps`,
});

actions("what prints a container's environment", {
  "docker compose config": "load compose ., reveal credential",
  "docker compose config --services": "load compose .",
});

actions("what docker compose can read and print", {
  "docker compose -f a.yml --env-file b.env ps":
    "load compose ., load compose a.yml, load compose b.env, open a.yml, open b.env",
});
