function matlab_quit(varargin)
  croupier_leave();
end
