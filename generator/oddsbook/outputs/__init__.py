"""What every stage of a build shares: workers, progress, fingerprints and safe output folders."""
