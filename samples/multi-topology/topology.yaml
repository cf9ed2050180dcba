# The InfiniBand tree, which reaches every node.
- topology: fabric
  cluster_default: true
  tree:
    switches:
      - switch: ib-core
        children: ib-leaf[1-5]
      - switch: ib-leaf1
        nodes: cpu[01-32]
      - switch: ib-leaf2
        nodes: cpu[33-64]
      - switch: ib-leaf3
        nodes: gpu[01-32]
      - switch: ib-leaf4
        nodes: fpga[01-16]
      - switch: ib-leaf5
        nodes: acc[01-32]

# NVLink domains of eight GPU nodes.
- topology: nvlink
  block:
    block_sizes: [8, 16, 32]
    blocks:
      - block: nvl1
        nodes: gpu[01-08]
      - block: nvl2
        nodes: gpu[09-16]
      - block: nvl3
        nodes: gpu[17-24]
      - block: nvl4
        nodes: gpu[25-32]

# FPGA cards cabled to their two neighbours, in this order.
- topology: loops
  ring:
    rings:
      - ring: ring1
        nodes: fpga[01-08]
      - ring: ring2
        nodes: fpga[09-16]

# Accelerators in a 4 x 4 x 2 torus. A job has exactly the size of a placement.
- topology: cube
  torus3d:
    toruses:
      - name: pod1
        dims: {x: 4, y: 4, z: 2}
        nodes: acc[01-32]
        placements:
          - dims: {x: 1, y: 1, z: 1}
          - dims: {x: 2, y: 2, z: 1}
          - dims: {x: 2, y: 2, z: 2}
          - dims: {x: 4, y: 2, z: 2}
          - dims: {x: 4, y: 4, z: 2}

- topology: anywhere
  flat: true
