import { actions, examples } from "../../../../test/support/examples.js";

examples("gcloud", {
  network: `
    gcloud compute instances list --filter status=RUNNING --format=json
    gcloud --project a run services describe web --region b
    gcloud beta builds triggers list
    gcloud logging read severity=ERROR --limit 5 --quiet
    gcloud config get-value project
    gcloud auth list
    gcloud storage ls -l gs://a`,
  unknownArgument: `
    gcloud compute ssh list
    gcloud docker list
    gcloud beta builds list --quiet
    gcloud config list --flags-file=flags.yaml
    gcloud projects list --impersonate-service-account a
    gcloud projects list --log-http
    gcloud auth print-access-token
    gcloud secrets versions access latest --secret a
    gcloud storage cat .env`,
  unsupported: "echo y | gcloud compute instances list",
  environment: "CLOUDSDK_PYTHON=a gcloud projects list",
  write: `
    gcloud run deploy list
    gcloud workflows run list
    gcloud config set project list
    gcloud container clusters get-credentials web
    gcloud kms keys versions get-public-key 1 --output-file a`,
  irreversible: "gcloud compute instances delete list",
});

actions("what gcloud can read and print", {
  "gcloud auth print-access-token": "network, reveal credential, run",
  "gcloud compute os-login ssh-keys describe --key-file a": "network, open a",
});

examples("read-only commands with unusual names, and harmful ones that resemble them", {
  network: `
    gcloud sql databases list -i a
    gcloud anthos config controller list
    gcloud storage ls gs://a --quiet
    gcloud kms keyrings list --location=-`,
  unknownArgument: `
    gcloud beta storage ls gs://a --quiet
    gcloud help alpha compute --quiet
    gcloud run worker-pools logs tail a --quiet
    gcloud run services list --region example.com/
    gcloud composer environments list-packages a
    gcloud anthos config controller get-config-connector-identity a
    gcloud alpha anthos packages get https://example.com/a.git`,
});

actions("credentials among the fields of a response", {
  "gcloud container clusters describe a": "network, reveal credential",
  "gcloud beta container clusters describe a --format json": "network, reveal credential",
  "gcloud container clusters describe a --format='value(status, nodePools.name)'": "network",
  "gcloud container clusters describe a --format='value(status, master_auth.clientKey)'": "network, reveal credential",
  "gcloud container clusters describe a --format='value(.)'": "network, reveal credential",
  "gcloud container clusters describe a --format='value(name)' --format=yaml": "network, reveal credential",
  "gcloud container clusters list": "network",
  "gcloud container clusters list --format=json": "network, reveal credential",
  "gcloud container clusters list --flatten=masterAuth": "network, reveal credential",
  "gcloud container node-pools describe a": "network",
  "gcloud vmware private-clouds hcx activationkeys list": "network, reveal credential",
  "gcloud container backup-restore backups get-backup-index-download-url a": "network, reveal credential",
  "gcloud config get proxy/password": "network, reveal credential",
  "gcloud config list proxy/": "network, reveal credential",
  "gcloud config get proxy/port": "network",
});
