import { actions, examples } from "../../../../test/support/examples.js";

examples("terraform and tofu", {
  allow: `
    terraform fmt -check -recursive -diff
    tofu fmt -write=false modules`,
  network: `
    terraform version -json
    terraform --version
    terraform --help
    terraform -chdir=infra state list
    terraform output -json
    terraform providers
    tofu workspace list`,
  unknownArgument: `
    terraform plan
    terraform console
    terraform validate
    terraform show
    terraform providers schema -json`,
  environment: `
    TF_LOG=trace TF_LOG_PATH=out terraform version
    TF_WORKSPACE=new terraform state list
    TF_CLI_ARGS=-state=a terraform output`,
  write: `
    terraform fmt
    terraform fmt modules -check
    terraform fmt -write=false -write=true
    terraform init
    terraform apply -v
    terraform --help apply
    terraform providers lock
    tofu workspace select dev`,
  irreversible: `
    terraform destroy
    terraform apply -destroy
    terraform state rm a.b`,
});

examples(
  "commands that start providers",
  {
    allow: "terraform validate -json",
    network: "terraform show\nterraform state show a.b",
    unknownArgument: "tofu plan",
  },
  { allowChecks: true },
);

actions("what terraform opens and prints", {
  "terraform fmt -check": "walk .",
  "terraform -chdir=infra output": "network, load terraform . in infra",
  "terraform output -raw password": "network, load terraform ., reveal credential",
  "terraform output password": "network, load terraform ., reveal credential",
  "terraform state pull": "network, load terraform ., reveal credential",
  "terraform state list -state=a.tfstate": "network, load terraform ., open a.tfstate",
});

examples("the value of -check", { allow: "terraform fmt -check=true", unknownArgument: "terraform fmt -check=false" });
