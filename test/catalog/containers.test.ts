import { actions, examples } from "../support/examples.js";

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
    podman ps -a`,
  network: `
    docker --context remote ps
    docker search nginx
    docker manifest inspect nginx`,
  unknownArgument: `
    docker run --rm app
    docker exec web ls
    docker build .
    docker plugin-name --help
    docker -H ssh://server ps
    docker --config . ps
    docker save app
    podman images -n --root=.`,
  environment: "DOCKER_CONTEXT=remote docker ps",
  write: `
    docker rm -f web
    docker container stop web
    docker --context ps pull nginx`,
  irreversible: `
    docker system prune -af
    docker volume rm data`,
});

examples("docker compose", {
  allow: `
    docker compose --help
    docker compose version --short
    docker compose ls
    docker compose -f dev.yml -p app ps --services
    docker compose logs -f --tail=50 web
    docker compose config -q
    docker-compose ps`,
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

examples("kubectl", {
  allow: `
    kubectl apply --help
    kubectl config current-context
    kubectl config get-contexts -o name
    kubectl config view --minify`,
  network: `
    kubectl get pods -A -o wide
    kubectl -n prod describe pod web
    kubectl logs -f web -c app --tail=-1
    kubectl top pods --containers
    kubectl events --for pod/web
    kubectl explain pod.spec
    kubectl wait --for=condition=Ready pod/web --timeout 5s
    kubectl api-resources
    kubectl api-versions
    kubectl version
    kubectl cluster-info
    kubectl rollout status deploy/web`,
  unknownArgument: `
    kubectl get pods --kubeconfig ./config
    kubectl get pods --server https://example.com
    kubectl get pods --profile=cpu
    kubectl logs -f --kubeconfig=./config
    kubectl get -k github.com/a/b
    kubectl exec web -- ls`,
  environment: "KUBECONFIG=config kubectl get pods",
  write: `
    kubectl apply -f app.yml
    kubectl rollout restart deploy/web
    kubectl config use-context prod`,
  irreversible: "kubectl --context get delete pod web",
});

examples("helm", {
  allow: `
    helm version --short
    helm env
    helm repo list
    helm dependency list chart`,
  network: `
    helm list -A
    helm -n prod status web
    helm history web --max 3
    helm get values web -a -o yaml
    helm template web ./chart -f values.yml --set a=b
    helm lint ./chart --strict
    helm show values repo/chart --version 1.0.0
    helm search repo nginx --versions`,
  unknownArgument: `
    helm template ./chart --post-renderer ./script
    helm template ./chart --dependency-update
    helm list --kubeconfig ./config`,
  environment: "HELM_PLUGINS=plugins helm list",
  write: `
    helm upgrade --install web ./chart
    helm template ./chart --output-dir out
    helm repo update`,
  irreversible: "helm uninstall web",
});

examples("arguments that reach other programs", {
  unknownArgument: `
    podman top web aux
    helm template . -f secrets://a`,
});

examples("helm sources that a plugin would fetch", {
  network: `
    helm template . -f a.yml,b.yml
    helm template . -f https://example.com/a.yml
    helm show chart oci://example.com:5000/app:1.0.0`,
  unknownArgument: `
    helm template . -f secrets:a.yml
    helm lint . --values=https://example.com/a.yml,secrets://b.yml
    helm show chart app --repo s3:bucket`,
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

examples("the rest of docker and podman", {
  allow: `
    docker buildx ls
    docker service ps web
    docker stack services app
    docker secret ls
    docker compose port web 80
    podman pod ls
    podman machine list
    podman image tree app
    podman logs -l`,
  network: `
    docker buildx imagetools inspect nginx
    podman --remote ps`,
  dynamic: `
    docker inspect $(docker ps -aq)
    docker logs "$(docker compose ps -q web)"
    docker image inspect $(docker images -q)`,
  unknownArgument: `
    docker network logs a
    docker volume top a
    docker swarm join-token worker
    podman secret inspect --showsecret a
    podman top -l aux`,
  unresolvable: "docker inspect $(docker ps -q --format '{{.Command}}')",
  write: `
    docker buildx inspect --bootstrap
    docker service scale web=0
    podman pod rm a`,
  irreversible: "podman system reset",
});

examples("dry runs", {
  network: `
    kubectl apply --dry-run=client -f app.yml
    kubectl apply --dry-run=none --dry-run=client -k overlay
    kubectl create configmap a --from-literal=a=b --dry-run=client -o yaml
    kubectl run a --image=b --dry-run -o=yaml -- sh -c true
    kubectl delete pod a --dry-run=client
    kubectl set image deploy/a a=b --dry-run=client
    helm install a ./chart --dry-run --debug
    helm upgrade --install a ./chart --dry-run=client
    helm uninstall a --dry-run`,
  unknownArgument: `
    kubectl apply --dry-run=server -f app.yml
    kubectl create --raw /api -f a.json --dry-run=client
    kubectl create --edit -f a.yml --dry-run=client
    helm install a ./chart --dry-run=server
    helm install a ./chart --dry-run --post-renderer ./script
    helm uninstall a --dry-run=false`,
  write: `
    kubectl apply --dry-run=client --dry-run=none -f app.yml
    kubectl apply --field-manager --dry-run=client -f app.yml
    kubectl run a --image=b -- --dry-run=client
    kubectl create token a --dry-run=client
    helm install a ./chart --dry-run=false
    helm install a ./chart --dry-run --dry-run=none`,
});

examples("the rest of kubectl, helm and kustomize", {
  allow: `
    kubectl config get-users
    helm dep list
    helm plugin list
    kustomize version`,
  network: `
    kubectl auth can-i --list --as system:serviceaccount:a:b
    kubectl get --raw /readyz
    kubectl get pods -n=a -l=app=b -o=jsonpath={.items}
    kubectl cluster-info dump
    kubectl kustomize overlay
    kustomize build overlay`,
  unknownArgument: `
    kubectl get pods --as admin
    kubectl get --raw /api/v1/nodes/a/proxy/run
    kubectl config view --raw
    kustomize build --enable-alpha-plugins --enable-exec
    kustomize build --enable-helm
    kustomize build https://example.com/a.git`,
  write: `
    kubectl auth reconcile -f roles.yml
    kubectl config delete-context a
    kubectl cluster-info dump --output-directory out
    kustomize build -o out
    kustomize edit set image a=b`,
});

examples("argocd and flux", {
  allow: "argocd context",
  network: `
    argocd app list -o wide
    argocd app diff web
    argocd proj role list a
    flux get sources git -A
    flux logs --level=error
    flux export ks web`,
  unknownArgument: `
    argocd app get web --refresh
    argocd app diff web --local .
    argocd app list --server example.com
    flux get all --kubeconfig ./config`,
  write: `
    argocd app sync web
    argocd context prod
    flux reconcile ks web`,
  irreversible: "argocd app delete web\nflux uninstall",
});

const SECRET = "network, reveal credential";

actions("what prints a Secret", {
  "kubectl get secrets -o wide": "network",
  "kubectl get secret a -o=name": "network",
  "kubectl get secrets -o 'jsonpath={.items[*].metadata.name}'": "network",
  "kubectl get deploy secret -o yaml": "network",
  "kubectl get secretstores -o yaml": "network",
  "kubectl describe secret db": "network",
  "kubectl describe secrets": SECRET,
  "kubectl describe secret admin-token": SECRET,
  "kubectl get secret a -o wide -ojson": SECRET,
  "kubectl -o=yaml get cm,Secrets": SECRET,
  "kubectl get pod/a secrets.v1./b -o yaml": SECRET,
  "kubectl get secret a --template '{{.data}}'": SECRET,
  "kubectl get secret a -o custom-columns=A:.data": SECRET,
  "kubectl get secret a -v 8": SECRET,
  "kubectl get --raw /api/v1/secrets": SECRET,
  "kubectl apply view-last-applied secret/a": SECRET,
  "kubectl label secret a b=c --dry-run=client -o yaml": SECRET,
  "kubectl get -f a.yml -o yaml": `${SECRET}, walk a.yml`,
  "kubectl config view --minify": "",
  "kubectl config view --flatten": "reveal credential, run",
  "helm status web": "network",
  "helm status web -o json": SECRET,
  "helm get values web": SECRET,
  "helm get manifest web": SECRET,
  "helm env": "reveal HELM_KUBETOKEN",
  "flux export source git a --with-credentials": SECRET,
});

actions("what prints a container's environment", {
  "docker inspect web": "reveal credential",
  "docker inspect -f json web": "reveal credential",
  "docker inspect -f '{{json .}}' web": "reveal credential",
  "docker inspect -f '{{json $}}' web": "reveal credential",
  "docker inspect -f '{{.Config.Env}}' web": "reveal credential",
  "docker container inspect -f '{{json .Config}}' web": "reveal credential",
  "docker inspect -f '{{.Config.Image}} {{json .HostConfig}}' web": "",
  "docker network inspect bridge": "",
  "docker compose config": "load compose ., reveal credential",
  "docker compose config --services": "load compose .",
});

actions("the files of containers and clusters", {
  "docker compose -f a.yml --env-file b.env ps":
    "load compose ., load compose a.yml, load compose b.env, open a.yml, open b.env",
  "kubectl get -f a,b -f https://example.com/c": "network, walk a, walk b",
  "kubectl get -f '\"a\"'": "network, open ?",
  "kubectl get pods -o go-template-file=a": "network, open a",
  "kubectl get pods -o jsonpath-file --template a": "network, open a",
  "kubectl create secret generic a --from-file=k=b --from-env-file c --dry-run=client": "network, walk b, open c",
  "helm template web chart -f a.yml,b.yml": "network, walk chart, open a.yml, open b.yml",
  "helm lint chart --set-file a=b": "network, walk chart, open b",
  "kubectl get -f=a": "network, walk a",
  "helm lint": "network, walk .",
  "kustomize build overlay": `${SECRET}, walk overlay, load kustomize overlay`,
});

examples("flags before the subcommand, and values after an equals sign", {
  allow: `
    kubectl help get
    helm help install
    kubectl config view --minify=true
    docker inspect -f='{{.State.Status}}' a
    docker stats --no-stream=true`,
  network: `
    kubectl -o yaml get pods -L=app --show-kind=true
    kubectl logs a --follow=true --ignore-errors=true
    kubectl top pod --no-headers=true
    helm list -n=a
    flux get hr -n=a
    argocd app list -o=json`,
  unknownArgument: "kubectl config view --minify=true --raw",
  write: `
    kubectl -o out kustomize overlay
    kubectl --output=out kustomize
    helm -n --dry-run install a ./chart`,
  irreversible: "kubectl delete pod help",
});

actions("values after an equals sign", {
  "docker inspect -f='{{json .}}' a": "reveal credential",
  "kubectl -o=out kustomize a": `${SECRET}, walk a, load kubectl a, write out, write =out`,
});
