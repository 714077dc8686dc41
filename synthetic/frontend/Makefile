# For NVIDIA. The headers of cudnn_frontend go in ../cudnn-frontend/include.
graphs: graphs.cpp $(wildcard *.h)
	nvcc -std=c++17 -O0 -I../cudnn-frontend/include graphs.cpp -lcudnn -lnvrtc -o $@
