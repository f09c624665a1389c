"""One public function per command: read the inputs, run a job, write the result."""
