# jlink/build defines slurmloom_version, and tree, the folder that holds usr/.

# Stripping or repacking a file, or changing its time, would make Java ignore the AOT caches.
%global __os_install_post %{nil}
%global debug_package %{nil}
%global _build_id_links none
%global clamp_mtime_to_source_date_epoch 0
# Readable by the rpm of every Red Hat release.
%global _binary_payload w6.gzdio

Name: slurmloom
Version: %{slurmloom_version}
Release: 1
Summary: Designer for Slurm cluster fabrics and partitions
License: Apache-2.0 AND GPL-2.0-only WITH Classpath-exception-2.0 AND LGPL-2.1-only AND MIT AND BSD-2-Clause AND BSD-3-Clause AND OFL-1.1
# The runtime is private: other packages must not find its libraries, and a head node needs no X11.
AutoReqProv: no
Requires: /bin/sh, coreutils, glibc, glibc-common
Recommends: gtk3, libXtst, pango, dejavu-sans-fonts
Suggests: ansible-core, clustershell

%description
Draws a cluster's switches, cables and racks, keeps Slurm's configuration
files in step with them, and checks them. It has a window and a command line,
and brings its own Java runtime. The window needs GTK 3.

%install
cp -Rp "%{tree}/usr" "%{buildroot}"

%files
/usr/bin/slurmloom
/usr/lib/slurmloom
/usr/share/applications/slurmloom.desktop
/usr/share/bash-completion/completions/slurmloom
/usr/share/icons/hicolor/*/apps/slurmloom.*
%doc /usr/share/man/man1/slurmloom.1.gz
%dir /usr/share/doc/slurmloom
%license /usr/share/doc/slurmloom/copyright
