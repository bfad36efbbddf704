about: No other pod has the volume. Its attachment to a former node cannot be removed.
verdict: failing
causes:
- subject: VolumeAttachment/csi-1
  proof: may not detach
