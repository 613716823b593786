import { examples } from "../../../test/support/examples.js";

examples("file changes", {
  write: `
    rm notes.txt
    rm -f -- -r
    rm --help
    rmdir build
    ln -s a b
    chmod -R u+w build
    chmod +x run.sh
    chown me f
    chgrp staff f
    truncate -s 0 f
    dd if=/dev/sda of=disk.img
    install -m 755 a b
    patch -p1 -i fix.diff
    rsync -av a/ b/
    scp f server:
    mktemp -d
    split -l 10 f
    mkdir -p a/b
    touch f
    tee -a f
    vim f
    code .
    del f
    ICACLS.EXE f
    pwsh -c ls`,
  irreversible: `
    rm -r build
    rm -fR build
    rm build --recursive
    rm --recur build
    rm -rf /tmp/build
    rsync -a --delete a/ b/
    shred -u f`,
  forbidden: `
    rm -rf /
    rm -rf /*
    rm -rf ~
    rm -r -f build /usr
    rm / -r
    chmod -R 777 /
    chown -R me /etc
    dd if=/dev/zero of=/dev/sda
    dd of=/dev/rdisk2 if=disk.img
    shred /dev/nvme0n1
    mkfs -t ext4 /dev/sda1
    /sbin/mkfs.ext4 /dev/sda1
    fdisk /dev/sda
    wipefs -a /dev/sda`,
});

examples("processes, users and the machine", {
  write: `
    kill -9 123
    pkill node
    killall node
    useradd guest
    umount /mnt`,
  irreversible: `
    userdel guest
    reboot
    shutdown -h now`,
});

examples(
  "inside writablePaths",
  {
    allow: `
      mkdir -p /project/plans/a
      touch -d yesterday -r /etc/hosts /project/plans/a.md
      tee -a /project/plans/a.md`,
    write: `
      mkdir /project/src
      touch /project/plans/a.md /project/b.md
      touch /project/plans/a.md -r /project/b.md
      tee /project/plans/../b.md
      rm /project/plans/a.md`,
  },
  { cwd: "/project", writablePaths: ["/project/plans"] },
);
