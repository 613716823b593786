import { actions, examples } from "../support/examples.js";

examples("aws", {
  allow: `
    aws configure list
    aws configure get region`,
  network: `
    aws --profile dev ec2 describe-instances --instance-ids i-1 i-2 --query 'Reservations[]' --output text
    AWS_PROFILE=dev aws sts get-caller-identity
    aws ec2 wait instance-running --instance-ids i-1
    aws s3 ls s3://bucket --recursive
    aws s3 cp s3://a/b -
    aws s3api head-object --bucket a --key b
    aws dynamodb scan --table-name a
    aws logs tail /app --since 1h
    aws ssm get-parameter --name a
    aws iot get-policy --policy-name a`,
  unknownArgument: `
    aws list-users
    aws my-alias describe-things
    aws ec2 iam list-users
    aws timestream-query query --query-string a
    aws iam list-users --endpoint-url https://example.com
    aws iam list-users --endp https://example.com
    aws iam list-users --debug
    aws ssm get-parameter --cli-input-json '{}'
    aws ssm get-parameter --name a --with-decryption
    aws ssm get-parameter --name a --with-dec
    aws sts get-session-token
    aws ecr get-login-password
    aws configure get aws_secret_access_key`,
  environment: "AWS_ENDPOINT_URL=a aws s3 ls",
  write: `
    aws configure
    aws s3 cp s3://a/b c
    aws s3 cp - s3://a/b
    aws s3api get-object --bucket a --key b out
    aws eks update-kubeconfig --name a
    aws cognito-identity get-id --identity-pool-id a
    aws logs start-query --query-string a
    aws sqs receive-message --queue-url a`,
  irreversible: `
    aws s3 rb --force s3://a
    aws s3 sync a s3://b --delete
    aws --profile describe-instances ec2 terminate-instances --instance-ids i-1`,
});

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

examples("gsutil and bq", {
  network: `
    gsutil -m ls -lh gs://a
    gsutil iam get gs://a
    bq --format=json show --schema a.b
    bq head -n 5 a.b
    bq query --dry_run --nouse_legacy_sql 'select 1'`,
  unknownArgument: `
    gsutil -o Credentials:gs_host=example.com ls
    gsutil cat .env
    bq --api https://example.com ls
    bq query 'select 1'
    bq query 'drop table a.b' --dry_run
    bq query --dry_run --nodry_run 'drop table a.b'`,
  write: "gsutil iam ch a gs://b\nbq mk a",
  irreversible: "gsutil rsync -d a gs://b\nbq rm a.b",
});

examples("az", {
  network: `
    az account show --out table
    az --help
    az vm -h
    az vm create --help
    az vm list -d -g a --query '[].name'
    az network vnet subnet list -g a --vnet-name b
    az keyvault secret list --vault-name a
    az aks get-versions -l a`,
  unknownArgument: `
    az graph list
    az graph --help
    az network firewall list
    az rest -u https://example.com/list
    az account get-access-token
    az storage account keys list -n a
    az keyvault secret show --vault-name a -n b
    az keyvault secret list --vault-name example.com/
    az keyvault key show --id https://example.com/keys/a
    az storage blob list --blob-e example.com
    az account list --refresh
    az vm show --ids @ids.txt`,
  environment: "AZURE_EXTENSION_DIR=a az vm list",
  write: "az webapp restart -g a -n list\naz aks get-credentials -g a -n b",
  irreversible: "az group delete -n show",
});

actions("what the clouds' tools open and print", {
  "aws secretsmanager list-secrets": "network",
  "aws secretsmanager get-secret-value --secret-id a": "network, reveal credential, run",
  "aws lambda get-function-configuration --function-name a": "network, reveal credential",
  "aws ec2 describe-instance-attribute --attribute userData": "network, reveal credential",
  "aws cloudformation validate-template --template-body file://a.yml": "network, open a.yml",
  "aws ec2 describe-tags --filters=fileb://a": "network, open a",
  "aws ec2 describe-tags --filters 'file://$HOME/a'": "network, open ?",
  "aws ec2 describe-tags --filters Name@=file://a": "network, open ?",
  "aws s3 ls --profile file://a": "network, open a",
  "gcloud auth print-access-token": "network, reveal credential, run",
  "gcloud compute os-login ssh-keys describe --key-file a": "network, open a",
  "az webapp config appsettings list -n a": "load az ., network, reveal credential, run",
  "az vm show --ids @a": "load az ., network, open a, run",
});

examples("words that are both a verb and a group", {
  network: `
    aws deploy list-applications
    az backup vault list
    az postgres flexible-server backup list -g a -n b`,
  unknownArgument: `
    az keyvault key backup list
    az webapp config backup list`,
  write: `
    aws deploy push --application-name a
    aws deploy create-deployment --application-name a
    aws cloudformation deploy --stack-name list-stacks
    az keyvault key backup -n a -f b
    az backup vault create -n list`,
  irreversible: "az backup vault delete -n list",
});

examples("reads with other names, and their opposites", {
  network: `
    aws rds download-db-log-file-portion --db-instance-identifier a --log-file-name b
    aws ecr batch-check-layer-availability --repository-name a --layer-digests b
    aws events test-event-pattern --event-pattern a --event b
    aws servicediscovery discover-instances --namespace-name a --service-name b
    gcloud sql databases list -i a
    gcloud anthos config controller list
    gcloud storage ls gs://a --quiet
    gcloud kms keyrings list --location=-
    az acr task list-runs -r a
    az account management-group list --no-register
    az network dns record-set list -g a -z example.com
    bq query --dry_run=true 'select 1'`,
  unknownArgument: `
    aws apigateway test-invoke-method --rest-api-id a
    gcloud beta storage ls gs://a --quiet
    gcloud help alpha compute --quiet
    gcloud run worker-pools logs tail a --quiet
    gcloud run services list --region example.com/
    gcloud composer environments list-packages a
    gcloud anthos config controller get-config-connector-identity a
    gcloud alpha anthos packages get https://example.com/a.git
    az advisor recommendation list -r
    az account management-group list
    az acr task show -r a -n b --with-secure-properties
    az acr task list-runs -r https://example.com
    bq query --dry_run=false 'drop table a.b'`,
  write: `
    aws socialmessaging get-whatsapp-message-media --media-id a
    aws taxsettings get-tax-registration-document --destination-s3-location bucket=a`,
});

actions("settings and parameters", {
  "az config get": "load az ., reveal credential",
  "az config get storage.key": "load az ., reveal credential",
  "az config get defaults.group": "load az .",
  "aws ec2 describe-instance-attribute --attribute file://a": "network, open a, reveal credential",
  "bq query --dry_run --parameter a.json 'select 1'": "network, open a.json",
});

actions("credentials among the fields of a response", {
  "aws cognito-idp describe-identity-provider --user-pool-id a --provider-name b": "network, reveal credential",
  "aws cognito-idp list-identity-providers --user-pool-id a": "network",
  "aws codepipeline list-webhooks": "network, reveal credential",
  "aws codepipeline list-pipelines": "network",
  "aws chime get-bot --account-id a --bot-id b": "network, reveal credential",
  "aws ecr get-download-url-for-layer --repository-name a --layer-digest b": "network, reveal credential",
  "aws lambda get-layer-version --layer-name a --version-number 1": "network, reveal credential",
  "aws sqs get-queue-url --queue-name a": "network",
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
  "az network express-route show -n a": "load az ., network, reveal credential",
  "az network express-route show --help": "load az ., network",
  "az network express-route list-service-providers": "load az ., network",
  "az vm show -n a -u": "load az ., network, reveal credential",
  "az vm show -n a --include-user": "load az ., network, reveal credential",
  "az vm show -n a -d": "load az ., network",
  "az vmss show -n a --instance-id 1": "load az ., network",
  "az eventgrid event-subscription show -n a --include-full-endpoint-url": "load az ., network, reveal credential",
  "az eventgrid event-subscription show -n a": "load az ., network",
});

examples("a read in name only, which takes a task from its queue", {
  network: "aws stepfunctions describe-activity --activity-arn a",
  write: "aws stepfunctions get-activity-task --activity-arn a",
});
