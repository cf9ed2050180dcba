# Asks ansible.sh for the next step of steps.sh, runs it, and includes itself until there is none.
- name: Work out the next step
  ansible.builtin.command:
    argv: [sh, "{{ playbook_dir }}/ansible.sh", "{{ scratch.stdout }}"]
    stdin: |
      {% for host in ansible_play_hosts_all %}
      {% set known = hostvars[host] %}
      {% if known.result is not defined %}
      {{ host }}
      {% elif known.result is not skipped %}
      {% for line in known.result.stderr_lines | default([known.result.msg | default('')]) + known.result.stdout_lines | default([]) %}
      {{ known.slurm_address | default(host) }}: {{ line }}
      {% endfor %}
      {% endif %}
      {% endfor %}
  environment:
    action: "{{ 'plan' if ansible_check_mode else slurm_action | default('') }}"
    root: "{{ '@ROOT@' if slurm_root | default('') else '' }}"
    end_jobs: "{{ slurm_end_jobs | default(false) | bool }}"
    overwrite: "{{ slurm_overwrite | default(false) | bool }}"
    set_aside_local: "{{ slurm_set_aside_local | default(false) | bool }}"
    tolerance: "{{ slurm_tolerance | default('5%') }}"
    wait: "{{ slurm_wait | default(60) }}"
  register: next
  run_once: true
  delegate_to: localhost
  become: false
  check_mode: false
  changed_when: false

- name: Report
  ansible.builtin.debug:
    msg: "{{ said }}"
  vars:
    said: "{{ next.stdout_lines[1 if next.stdout.startswith('exit ') else 3:] }}"
  run_once: true
  when: said | length > 0 and (next.stdout_lines[0] == 'exit 0' or not next.stdout.startswith('exit '))

- name: Take it
  when: not next.stdout.startswith('exit ')
  vars:
    payload: "{{ next.stdout_lines[0] }}"
    takes_part: "{{ (' ' ~ inventory_hostname ~ ' ') in (' ' ~ next.stdout_lines[2] ~ ' ') }}"
    # slurm_root may differ from host to host.
    command: "{{ next.stdout_lines[1] | replace('@ROOT@', slurm_root | default('') | replace(\"'\", \"'\\\\''\")) }}"
    received: "{{ slurm_root | default('') }}{{ slurm_directory }}/.slurmloom-{{ inventory_hostname }}.tar"
  block:
    - name: Make the folder
      ansible.builtin.command:
        argv: [sh, -c, 'umask 022; mkdir -p "$1"', sh, "{{ received | dirname }}"]
      when: payload != '-' and takes_part | bool
      ignore_unreachable: true
      check_mode: false
      failed_when: false
      changed_when: false

    - name: Send the files
      ansible.builtin.copy:
        src: "{{ payload }}"
        dest: "{{ received }}"
        mode: "0600"
      when: payload != '-' and takes_part | bool
      diff: false
      ignore_unreachable: true
      check_mode: false
      failed_when: false
      changed_when: false

    - name: Run the step
      ansible.builtin.shell:
        cmd: "{{ command }}{% if payload != '-' %} <{{ received | quote }}; rm -f {{ received | quote }}{% endif %}"
      when: takes_part | bool
      register: result
      ignore_unreachable: true
      check_mode: false
      failed_when: false
      changed_when: next.stdout_lines[1] is search("'(install|image|put-back|systemctl|start|reconfigure)'") and not ansible_check_mode

    - name: Go on
      ansible.builtin.include_tasks: step.yml
