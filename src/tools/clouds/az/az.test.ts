import { actions, examples } from "../../../../test/support/examples.js";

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

actions("what az can read and print", {
  "az webapp config appsettings list -n a": "load az ., network, reveal credential, run",
  "az vm show --ids @a": "load az ., network, open a, run",
  "az config get": "load az ., reveal credential",
  "az config get storage.key": "load az ., reveal credential",
  "az config get defaults.group": "load az .",
});

examples("words that are both a verb and a group", {
  network: `
    az backup vault list
    az postgres flexible-server backup list -g a -n b`,
  unknownArgument: `
    az keyvault key backup list
    az webapp config backup list`,
  write: `
    az keyvault key backup -n a -f b
    az backup vault create -n list`,
  irreversible: "az backup vault delete -n list",
});

examples("read-only commands with unusual names, and harmful ones that resemble them", {
  network: `
    az acr task list-runs -r a
    az account management-group list --no-register
    az network dns record-set list -g a -z example.com`,
  unknownArgument: `
    az advisor recommendation list -r
    az account management-group list
    az acr task show -r a -n b --with-secure-properties
    az acr task list-runs -r https://example.com`,
});

actions("credentials among the fields of a response", {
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
