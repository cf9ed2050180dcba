package dev.slurmloom.importing.dump;

/**
 * A link as one switch sees it; a link between two switches is two of these.
 *
 * @param peerPortId the GUID of the peer's port, or empty
 * @param gbps the nominal rate, or 0 if the dump does not say
 */
public record DumpedLink(
    String switchId, int port, String peerId, int peerPort, String peerPortId, double gbps) {}
