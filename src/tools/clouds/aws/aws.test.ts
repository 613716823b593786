import { actions, examples } from "../../../../test/support/examples.js";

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

actions("what aws can read and print", {
  "aws secretsmanager list-secrets": "network",
  "aws secretsmanager get-secret-value --secret-id a": "network, reveal credential, run",
  "aws lambda get-function-configuration --function-name a": "network, reveal credential",
  "aws ec2 describe-instance-attribute --attribute userData": "network, reveal credential",
  "aws cloudformation validate-template --template-body file://a.yml": "network, open a.yml",
  "aws ec2 describe-tags --filters=fileb://a": "network, open a",
  "aws ec2 describe-tags --filters 'file://$HOME/a'": "network, open ?",
  "aws ec2 describe-tags --filters Name@=file://a": "network, open ?",
  "aws s3 ls --profile file://a": "network, open a",
  "aws ec2 describe-instance-attribute --attribute file://a": "network, open a, reveal credential",
});

examples("words that are both a verb and a group", {
  network: "aws deploy list-applications",
  write: `
    aws deploy push --application-name a
    aws deploy create-deployment --application-name a
    aws cloudformation deploy --stack-name list-stacks`,
});

examples("read-only commands with unusual names, and harmful ones that resemble them", {
  network: `
    aws rds download-db-log-file-portion --db-instance-identifier a --log-file-name b
    aws ecr batch-check-layer-availability --repository-name a --layer-digests b
    aws events test-event-pattern --event-pattern a --event b
    aws servicediscovery discover-instances --namespace-name a --service-name b`,
  unknownArgument: "aws apigateway test-invoke-method --rest-api-id a",
  write: `
    aws socialmessaging get-whatsapp-message-media --media-id a
    aws taxsettings get-tax-registration-document --destination-s3-location bucket=a`,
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
});

examples("a get- operation that takes a task from its queue", {
  network: "aws stepfunctions describe-activity --activity-arn a",
  write: "aws stepfunctions get-activity-task --activity-arn a",
});
