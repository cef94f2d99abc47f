function varargout = croupier_draw(~, varargin)
  croupier_ask('picture', 0);
  varargout(1:nargout) = {croupier_handle()};
end
