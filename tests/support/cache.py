"""The tests' own cache, shared by processes and checkouts."""

from hipify_dnn._verify.cache import Cache, digest

CACHE = Cache.of_user("HIPIFY_DNN_TEST_CACHE", "hipify-dnn-tests")
ROOT, cached, folder, lock = CACHE.root, CACHE.cached, CACHE.folder, CACHE.lock

__all__ = ["CACHE", "ROOT", "cached", "digest", "folder", "lock"]
