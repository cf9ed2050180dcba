# Rolls out the export in the folder above. From that folder:
#
#   ansible-playbook --become -i deploy/inventory.yml deploy/playbook.yml
#
# Every host finishes each task before any starts the next, and one failure stops them all.
#
#   --limit '!HOST'                leaves out a host that is down
#   -e slurm_action=ACTION         reconfigure, restart or none, in place of what the change needs
#   -e slurm_root=FOLDER           puts every path under FOLDER, such as a node image
#   -e slurm_set_aside_local=true  sets aside a configless host's own slurm.conf, even though
#                                  it has fetched none from the controller
- name: Roll out Slurm's files
  hosts: slurm_rollout
  gather_facts: false
  any_errors_fatal: true
  vars:
    root: "{{ slurm_root | default('') }}"
    work: "{{ root }}{{ slurm_directory }}/.slurmloom"
    controllers: "{{ groups.slurm_controller | select('in', ansible_play_hosts_all) | list }}"
    answers: "{{ controllers | map('extract', hostvars, ['needed', 'stdout']) | map('trim') | list }}"
    chosen: "{{ slurm_action | default('restart' if 'restart' in answers else 'reconfigure') }}"
  environment:
    SLURM_CONF: "{{ root }}{{ slurm_directory }}/slurm.conf"
  tasks:
    - name: Make the staging folders
      ansible.builtin.file:
        path: "{{ work }}/staged{{ item }}"
        state: directory
        mode: "0755"
      loop: "{{ slurm_files | map(attribute='target') | map('dirname') | unique | list }}"
      check_mode: false
      changed_when: false

    - name: Put every file on every host
      ansible.builtin.copy:
        src: "{{ playbook_dir }}/../{{ item.path }}"
        dest: "{{ work }}/staged{{ item.target }}"
        mode: "0644"
      loop: "{{ slurm_files }}"
      loop_control: &by_path
        label: "{{ item.path }}"
      check_mode: false
      changed_when: false

    - name: Check the hashes
      ansible.builtin.stat:
        path: "{{ work }}/staged{{ item.target }}"
        checksum_algorithm: sha256
      loop: "{{ slurm_files }}"
      loop_control: *by_path
      register: staged
      failed_when: staged.stat.checksum | default('') != item.sha256

    - name: Check that configless hosts do not depend on a slurm.conf of their own
      ansible.builtin.command:
        argv: [test, "!", -e, "{{ root }}{{ slurm_directory }}/slurm.conf", -o, -e, "{{ root }}/run/slurm/conf/slurm.conf"]
      when: slurm_served and not slurm_set_aside_local | default(false) | bool
      check_mode: false
      changed_when: false

    - name: Work out whether the change takes a reconfigure or a restart
      ansible.builtin.script: "needs.sh {{ root | quote }}"
      when: inventory_hostname in controllers
      register: needed
      check_mode: false
      changed_when: false

    - name: Refuse an unknown action, or to lose jobs unasked
      ansible.builtin.assert:
        that:
          - chosen in ['reconfigure', 'restart', 'none']
          - slurm_action is defined or 'restart-losing-jobs' not in answers
        fail_msg: >-
          slurm_action must be reconfigure, restart or none. A change of SelectType
          loses every job, so it needs -e slurm_action=restart.
        quiet: true
      run_once: true

    - name: Remember that a restart is due, in case this run stops early
      ansible.builtin.file:
        path: "{{ work }}/restart-due"
        state: touch
        mode: "0644"
      when: inventory_hostname in controllers and 'restart' in answers + [chosen]

    - name: Stop slurmctld
      ansible.builtin.command: systemctl stop slurmctld
      when: chosen == 'restart' and inventory_hostname in controllers

    - name: Make the folders
      ansible.builtin.command:
        argv: [install, -d, -m, "0755", "{{ root }}{{ item }}"]
        creates: "{{ root }}{{ item }}"
      loop: "{{ slurm_files | map(attribute='target') | map('dirname') | unique | list }}"

    - name: Install the files, keeping a backup of each that changes
      ansible.builtin.copy:
        src: "{{ work }}/staged{{ item.target }}"
        dest: "{{ root }}{{ item.target }}"
        remote_src: true
        follow: true
        backup: true
        mode: "0644"
      loop: "{{ slurm_files }}"
      loop_control: *by_path

    - name: Set aside files that would override these
      ansible.builtin.command:
        argv: [mv, --backup=numbered, "{{ root }}{{ item }}", "{{ root }}{{ item }}.set-aside"]
        removes: "{{ root }}{{ item }}"
      loop: "{{ slurm_absent }}"

    - name: Check the installed hashes
      ansible.builtin.stat:
        path: "{{ root }}{{ item.target }}"
        checksum_algorithm: sha256
        follow: true
      loop: "{{ slurm_files }}"
      loop_control: *by_path
      register: installed
      failed_when: installed.stat.checksum | default('') != item.sha256
      when: not ansible_check_mode

    - name: Reconfigure
      ansible.builtin.command: scontrol reconfigure
      when: chosen == 'reconfigure' and inventory_hostname in controllers[:1]

    - name: Restart slurmd
      ansible.builtin.command: systemctl restart slurmd
      when: chosen == 'restart' and 'slurm_compute' in group_names and not slurm_served

    - name: Start slurmctld
      ansible.builtin.command: systemctl start slurmctld
      when: chosen == 'restart' and inventory_hostname in controllers

    - name: Restart slurmd where it fetches its files from slurmctld
      ansible.builtin.command: systemctl restart slurmd
      when: chosen == 'restart' and 'slurm_compute' in group_names and slurm_served

    - name: Clear up
      ansible.builtin.file:
        path: "{{ work }}{{ '/staged' if chosen == 'none' else '' }}"
        state: absent
      changed_when: false
