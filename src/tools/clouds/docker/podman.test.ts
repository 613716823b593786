import { examples } from "../../../../test/support/examples.js";

examples("podman", {
  allow: `
    podman ps -a
    podman pod ls
    podman machine list
    podman image tree app
    podman logs -l`,
  unknownArgument: `
    podman images -n --root=.
    podman secret inspect --showsecret a
    podman top -l aux`,
  network: "podman --remote ps",
  write: "podman pod rm a",
  irreversible: "podman system reset",
});

examples("arguments that reach other programs", {
  unknownArgument: "podman top web aux",
});
