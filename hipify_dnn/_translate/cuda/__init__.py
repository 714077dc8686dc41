"""Rules for the CUDA language and CUDA's other libraries."""
