function matlab_exit(varargin)
  croupier_leave();
end
