{platforms: windows, reason: it needs Direct3D, library: acme_d3d.dll}
