/* All that the interoperation headers need of OpenGL. */
typedef unsigned int GLenum;
typedef unsigned int GLuint;
