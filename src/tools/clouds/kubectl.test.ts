import { actions, examples } from "../../../test/support/examples.js";

const SECRET = "network, reveal credential";

examples("kubectl", {
  allow: `
    kubectl apply --help
    kubectl config current-context
    kubectl config get-contexts -o name
    kubectl config view --minify
    kubectl config get-users`,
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
    kubectl rollout status deploy/web
    kubectl auth can-i --list --as system:serviceaccount:a:b
    kubectl get --raw /readyz
    kubectl get pods -n=a -l=app=b -o=jsonpath={.items}
    kubectl cluster-info dump
    kubectl kustomize overlay`,
  unknownArgument: `
    kubectl get pods --kubeconfig ./config
    kubectl get pods --server https://example.com
    kubectl get pods --profile=cpu
    kubectl logs -f --kubeconfig=./config
    kubectl get -k github.com/a/b
    kubectl exec web -- ls
    kubectl get pods --as admin
    kubectl get --raw /api/v1/nodes/a/proxy/run
    kubectl config view --raw`,
  environment: "KUBECONFIG=config kubectl get pods",
  write: `
    kubectl apply -f app.yml
    kubectl rollout restart deploy/web
    kubectl config use-context prod
    kubectl auth reconcile -f roles.yml
    kubectl config delete-context a
    kubectl cluster-info dump --output-directory out`,
  irreversible: "kubectl --context get delete pod web",
});

examples("dry runs", {
  network: `
    kubectl apply --dry-run=client -f app.yml
    kubectl apply --dry-run=none --dry-run=client -k overlay
    kubectl create configmap a --from-literal=a=b --dry-run=client -o yaml
    kubectl run a --image=b --dry-run -o=yaml -- sh -c true
    kubectl delete pod a --dry-run=client
    kubectl set image deploy/a a=b --dry-run=client`,
  unknownArgument: `
    kubectl apply --dry-run=server -f app.yml
    kubectl create --raw /api -f a.json --dry-run=client
    kubectl create --edit -f a.yml --dry-run=client`,
  write: `
    kubectl apply --dry-run=client --dry-run=none -f app.yml
    kubectl apply --field-manager --dry-run=client -f app.yml
    kubectl run a --image=b -- --dry-run=client
    kubectl create token a --dry-run=client`,
});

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
});

actions("what kubectl can read and print", {
  "kubectl get -f a,b -f https://example.com/c": "network, walk a, walk b",
  "kubectl get -f '\"a\"'": "network, open ?",
  "kubectl get pods -o go-template-file=a": "network, open a",
  "kubectl get pods -o jsonpath-file --template a": "network, open a",
  "kubectl create secret generic a --from-file=k=b --from-env-file c --dry-run=client": "network, walk b, open c",
  "kubectl get -f=a": "network, walk a",
});

examples("flags before the subcommand, and values after an equals sign", {
  allow: `
    kubectl help get
    kubectl config view --minify=true`,
  network: `
    kubectl -o yaml get pods -L=app --show-kind=true
    kubectl logs a --follow=true --ignore-errors=true
    kubectl top pod --no-headers=true`,
  unknownArgument: "kubectl config view --minify=true --raw",
  write: `
    kubectl -o out kustomize overlay
    kubectl --output=out kustomize`,
  irreversible: "kubectl delete pod help",
});

actions("values after an equals sign", {
  "kubectl -o=out kustomize a": `network, might reveal, walk a, load kubectl a, write out, write =out`,
});
